#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "lukao/recording/keyframe_track.h"

namespace lukao {

double to_thousandths(double value);

/// One plan of a score sheet. It collects shapes given in the world, and draws them in a frame of its own.
class SheetPlan {
public:
    /// The frame is never mirrored, so that left stays left. Paving and paint are cut off at the window,
    /// which is given in that frame.
    explicit SheetPlan(const Pose& origin, std::optional<Box> window = std::nullopt)
        : frame_(origin), window_(window) {}

    void add_paving(std::span<const Vec2> polygon);
    /// An area with holes, which lies to the left of every ring. Corners nearer than `step_m` are merged.
    void add_paving(std::span<const Ring> rings, double step_m);
    void add_paint(std::span<const Vec2> polygon);
    /// Keeps a point every `step_m`, and every point where the car changed direction.
    void add_path(std::span<const Keyframe> drive, double step_m);
    void add_fault(std::size_t index, const Evidence& evidence, const CarShape& shape);
    void add_user(const RoadUser& user);

    /// Whether a point is within `margin_m` of the window.
    bool shows(Vec2 point, double margin_m = 0.0) const;

    nlohmann::json finish(std::string_view kind, const Text& title, const ItemVisit& visit) const;

private:
    std::vector<Vec2> to_local(std::span<const Vec2> world) const;
    std::vector<Vec2> within_window(std::span<const Vec2> world) const;
    nlohmann::json flattened(std::span<const Vec2> local);
    void add_polygon(std::span<const Vec2> local, nlohmann::json& layer);
    void end_stretch(std::vector<Vec2>& stretch, Vec2 last, bool reversing);

    Frame frame_;
    std::optional<Box> window_;
    Box bounds_;
    nlohmann::json paving_ = nlohmann::json::array();
    nlohmann::json paint_ = nlohmann::json::array();
    nlohmann::json path_ = nlohmann::json::array();
    nlohmann::json faults_ = nlohmann::json::array();
    nlohmann::json users_ = nlohmann::json::array();
};

/// A sheet's plans, and for each of its faults the index of the plan that shows it.
struct SheetPlans {
    nlohmann::json plans = nlohmann::json::array();
    std::vector<std::size_t> of_faults;
};

}  // namespace lukao
