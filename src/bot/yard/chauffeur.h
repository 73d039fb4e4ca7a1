#pragma once

#include <span>

#include "lukao/bot/footwork.h"
#include "lukao/bot/lapses.h"
#include "lukao/bot/track.h"

namespace lukao {

/// What may hold a car up.
struct HoldUps {
    std::optional<std::size_t> occupied_item;
    std::span<const Quad> cars;
};

/// Drives a plan by working the controls, one tick at a time.
class Chauffeur {
public:
    /// The car's spec must outlive it.
    Chauffeur(const CarSpec& spec, std::vector<Leg> legs, std::vector<Lapse> lapses);

    Controls drive(const CarState& car, const HoldUps& hold_ups);

private:
    Intent intend(const CarState& car, const HoldUps& hold_ups);
    void pass_waypoints();
    double clear_way_m(const HoldUps& hold_ups) const;
    std::int16_t steer(const CarState& car) const;

    const CarSpec* spec_;
    std::vector<Leg> legs_;
    Lapses lapses_;

    std::size_t leg_ = 0;
    Track track_;
    std::size_t passed_ = 0;  ///< Of this leg's waypoints.
    bool under_way_ = false;  ///< Gear in and wheel turned for this leg.
    double rested_s_ = 0.0;   ///< At its end.
    Indicator indicator_ = Indicator::off;
};

}  // namespace lukao
