#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "lukao/exam/observation.h"
#include "lukao/exam/road/right_of_way.h"

namespace lukao {

/// One road user in one view.
struct Seen {
    const RoadUser& user;
    const Neighbour& place;
};

/// The road users around a car, in both views. Every question about them goes through here, which is how the
/// network is kept from costing a point: a fault needs both views, and an excuse only one.
class Company {
public:
    /// The view and the line must stay valid until the next call. Nobody is measured until asked about.
    void update(const RoadView& view, const Polyline& line, const Station& own, Vec2 own_size_m) {
        view_ = view;
        line_ = &line;
        own_ = own;
        own_size_m_ = own_size_m;
        places_.assign(2 * view.actual.size() + view.only_seen.size(), std::nullopt);
    }

    /// The narrowest margin to anyone, each taken in the view that is kinder to the driver. `margin` gives
    /// an optional number for a Seen; a user with none in either view does not count.
    template <class Margin>
    std::optional<double> least(Margin margin) const {
        return least_among([](const RoadUser& /*user*/) { return true; }, margin);
    }

    /// The same among those for whom `counts` is true where they truly are.
    template <class Counts, class Margin>
    std::optional<double> least_among(Counts counts, Margin margin) const {
        std::optional<double> narrowest;
        for (std::size_t user = 0; user < view_.actual.size(); ++user) {
            const std::optional<double> truly =
                counts(view_.actual[user]) ? margin(actual(user)) : std::nullopt;
            const std::optional<double> on_screen = truly ? margin(seen(user)) : std::nullopt;
            if (on_screen) {
                const double kinder = std::max(*truly, *on_screen);
                narrowest = std::min(kinder, narrowest.value_or(kinder));
            }
        }
        return narrowest;
    }

    /// Whether something holds of anyone in either view, or may, for all that is known. `test` takes a Seen,
    /// or a RoadUser if it has no need of their place.
    template <class Test>
    bool any(Test test) const {
        return any_among([](const RoadUser& /*user*/) { return true; }, test);
    }

    /// The same among those for whom `counts` is true in that view.
    template <class Counts, class Test>
    bool any_among(Counts counts, Test test) const {
        const auto any_in = [&](std::span<const RoadUser> users, std::size_t first_place) {
            for (std::size_t user = 0; user < users.size(); ++user) {
                if (counts(users[user]) && holds(test, users[user], first_place + user)) {
                    return true;
                }
            }
            return false;
        };
        const std::size_t count = view_.actual.size();
        return view_.blind || any_in(view_.actual, 0) || any_in(view_.seen, count) ||
               any_in(view_.only_seen, 2 * count);
    }

private:
    template <class Test>
    bool holds(Test& test, const RoadUser& user, std::size_t place) const {
        if constexpr (std::is_invocable_v<Test, const RoadUser&>) {
            return test(user);
        } else {
            return test(measured(user, place));
        }
    }

    Seen actual(std::size_t user) const {
        return measured(view_.actual[user], user);
    }

    Seen seen(std::size_t user) const {
        return measured(view_.seen[user], view_.actual.size() + user);
    }

    Seen measured(const RoadUser& user, std::size_t place) const {
        std::optional<Neighbour>& known = places_[place];
        return {user, known ? *known : known.emplace(neighbour_on(*line_, own_, own_size_m_, user))};
    }

    RoadView view_;
    const Polyline* line_ = nullptr;
    Station own_;
    Vec2 own_size_m_{0.0};
    /// Of the actual users, then those seen, then those only seen.
    mutable std::vector<std::optional<Neighbour>> places_;
};

/// A margin that counts only under a condition.
inline std::optional<double> margin_if(bool counts, double margin) {
    return counts ? std::optional(margin) : std::nullopt;
}

}  // namespace lukao
