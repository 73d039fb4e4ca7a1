#include "lukao/traffic/traffic.h"

#include <cmath>

#include "lukao/traffic/director.h"
#include "lukao/traffic/driving.h"
#include "lukao/traffic/lookout.h"
#include "lukao/traffic/motion.h"
#include "lukao/traffic/occupancy.h"
#include "lukao/traffic/population.h"
#include "lukao/traffic/right_of_way.h"
#include "lukao/traffic/steering.h"
#include "lukao/traffic/walking.h"

namespace lukao {

using namespace traffic;

class Traffic::Simulation {
public:
    Simulation(const Network& network, const TrafficSettings& settings)
        : network_(network), settings_(settings) {}

    bool advance(double time_s, std::span<const Sighting> learners) {
        constexpr double most_steps_behind = 50.0;
        // A time that is meant as a multiple of the step may fall a rounding error short of it.
        const double due = std::floor(time_s / traffic_step_s + 1e-6);
        if (!std::isfinite(due) || (scene_ && due <= steps_)) {
            return false;
        }
        if (!scene_ || due - steps_ > most_steps_behind) {
            steps_ = due;
            start_afresh(learners);
        } else {
            steps_ += 1.0;
            step(learners);
        }
        publish();
        return true;
    }

    double time_s() const {
        return steps_ * traffic_step_s;
    }

    std::span<const TrafficUser> users() const {
        return users_;
    }

    void set_density(double density) {
        settings_.density = density;
        if (scene_) {
            plan_population();
        }
    }

    void stage(std::uint32_t learner_id, const Staging& staging) {
        if (staging.lane < network_.lanes.size() && !network_.lanes[staging.lane].connection &&
            std::isfinite(staging.from_m)) {
            director_.add(learner_id, staging);
        }
    }

    void make_room(const Quad& outline) {
        const Vec2 side = outline[1] - outline[0];
        const Vec2 size_m{glm::length(side), glm::distance(outline[1], outline[2])};
        if (size_m.x > 0.0) {
            just_placed_.push_back({middle_of(outline), side / size_m.x, size_m / 2.0});
        }
        if (scene_ && size_m.x > 0.0) {
            clear_away(*scene_, just_placed_.back());
            publish();
        }
    }

private:
    void plan_population() {
        constexpr std::size_t spare_for_stagings = 128;
        population_.emplace(*scene_, settings_.density > 0.0 ? std::min(settings_.density, 1.0) : 0.0);
        scene_->reserve(std::max(scene_->most_users, population_->wanted() + spare_for_stagings));
        users_.reserve(2 * scene_->most_users);
    }

    void start_afresh(std::span<const Sighting> learners) {
        // Surveying the network takes a while, and a room that stays in the yard never needs it.
        if (!scene_) {
            scene_.emplace(network_, settings_.seed);
            plan_population();
        }
        scene_->time_s = time_s();
        scene_->vehicles.clear();
        scene_->walkers.clear();
        take_places(learners);
        population_->fill(*scene_);
        for (const Rect& outline : just_placed_) {
            clear_away(*scene_, outline);
        }
        director_.direct(*scene_);
        just_placed_.clear();
    }

    /// Everyone decides on what all were doing when the step began, except that a claim or a change of lane
    /// is known at once.
    void step(std::span<const Sighting> learners) {
        Scene& scene = *scene_;
        just_placed_.clear();
        take_places(learners);
        director_.direct(scene);
        if (takes_stock(scene, 0)) {
            population_->maintain(scene);
        }
        for (Vehicle& vehicle : scene.vehicles) {
            steer(scene, vehicle);
            negotiate(scene, vehicle);
            choose_speed(scene, vehicle);
        }
        for (Walker& walker : scene.walkers) {
            walk(scene, walker);
        }
        for (Vehicle& vehicle : scene.vehicles) {
            drive(scene, vehicle);
        }
        scene.time_s = time_s();
    }

    void take_places(std::span<const Sighting> learners) {
        Scene& scene = *scene_;
        scene.occupants.clear();
        scene.approaches.clear();
        scene.passers.clear();
        scene.on_foot.clear();
        for (const Vehicle& vehicle : scene.vehicles) {
            occupy(scene, vehicle);
            announce(scene, vehicle);
        }
        for (const Walker& walker : scene.walkers) {
            if (walker.crossing) {
                scene.on_foot.add(walker.footway->crossing, &walker);
            }
        }
        lookout_.observe(scene, learners);
    }

    void publish() {
        Scene& scene = *scene_;
        std::erase_if(scene.vehicles, [](const Vehicle& vehicle) { return vehicle.gone; });
        std::erase_if(scene.walkers, [](const Walker& walker) { return walker.gone; });
        users_.clear();
        auto walker = scene.walkers.begin();
        for (const Vehicle& vehicle : scene.vehicles) {
            for (; walker != scene.walkers.end() && walker->id < vehicle.id; ++walker) {
                users_.push_back(as_seen(*walker));
            }
            users_.push_back(as_seen(scene, vehicle));
        }
        for (; walker != scene.walkers.end(); ++walker) {
            users_.push_back(as_seen(*walker));
        }
    }

    const Network& network_;
    TrafficSettings settings_;
    double steps_ = 0.0;
    std::optional<Scene> scene_;
    std::optional<Population> population_;
    Lookout lookout_;
    Director director_;
    std::vector<Rect> just_placed_;  ///< Since the last step, in case the next one fills the roads.
    std::vector<TrafficUser> users_;
};

Traffic::Traffic(const Network& network, const TrafficSettings& settings)
    : simulation_(std::make_unique<Simulation>(network, settings)) {}
Traffic::Traffic(Traffic&& other) noexcept = default;
Traffic& Traffic::operator=(Traffic&& other) noexcept = default;
Traffic::~Traffic() = default;

bool Traffic::advance(double time_s, std::span<const Sighting> learners) {
    return simulation_->advance(time_s, learners);
}

double Traffic::time_s() const {
    return simulation_->time_s();
}

std::span<const TrafficUser> Traffic::users() const {
    return simulation_->users();
}

void Traffic::set_density(double density) {
    simulation_->set_density(density);
}

void Traffic::stage(std::uint32_t learner_id, const Staging& staging) {
    simulation_->stage(learner_id, staging);
}

void Traffic::make_room(const Quad& outline) {
    simulation_->make_room(outline);
}

}  // namespace lukao
