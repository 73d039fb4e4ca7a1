#include "lukao/exam/motion.h"

#include <cmath>

namespace lukao {

void Motion::update(const Observation& now, bool uphill, Readings& readings) {
    if (!started_) {
        started_ = true;
        time_s_ = now.time_s;
        pose_ = now.pose;
        furthest_ = now.pose;
    }
    elapsed_s_ = now.time_s - time_s_;
    moved_m_ = glm::dot(now.pose.position - pose_.position, direction(now.pose.yaw_rad));
    travel_m_ += moved_m_;
    distance_m_ += std::abs(moved_m_);

    const double speed_mps = std::abs(now.speed_mps);
    const bool moving = speed_mps >= thresholds_.standing_mps;
    if (moving) {
        standing_s_.reset();
    } else {
        standing_s_ = standing_s_ ? *standing_s_ + elapsed_s_ : 0.0;
    }
    readings.flag(Reading::moving, moving);
    readings.flag(Reading::turned_back, moving && now.speed_mps * leg_ < 0.0);
    readings.set(Reading::speed_kmh, speed_mps * 3.6);
    if (elapsed_s_ > 0.0) {
        readings.set(Reading::acceleration_mps2, (speed_mps - speed_mps_) / elapsed_s_);
        readings.set(Reading::deceleration_mps2, (speed_mps_ - speed_mps) / elapsed_s_);
        const double turned_rad = std::abs(wrap_angle(now.pose.yaw_rad - pose_.yaw_rad));
        readings.set(Reading::swerve_mps2, speed_mps * turned_rad / elapsed_s_);
    }

    follow_leg(now.pose);
    follow_roll_back(now, uphill, readings);
    follow_parking_brake(now, readings);
    time_s_ = now.time_s;
    speed_mps_ = speed_mps;
    pose_ = now.pose;
}

void Motion::follow_leg(const Pose& pose) {
    const double gained_m = (travel_m_ - furthest_travel_m_) * leg_;
    const bool turned = gained_m < -thresholds_.reversal_m;
    if (turned) {
        leg_ = -leg_;
        leg_start_ = furthest_;
    }
    if (turned || gained_m >= 0.0) {
        furthest_ = pose;
        furthest_travel_m_ = travel_m_;
    }
}

void Motion::follow_roll_back(const Observation& now, bool uphill, Readings& readings) {
    if (!uphill && !now.car) {
        // With no gear to go by, rolling back cannot be told from reversing.
        rolled_from_m_.reset();
        return;
    }
    const int geared_way = uphill ? 1 : gear_direction(now.car->gear);
    if (geared_way != 0 && geared_way != intended_way_) {
        intended_way_ = geared_way;
        rolled_from_m_.reset();
    }
    const bool going_as_intended = !standing_s_ && now.speed_mps * intended_way_ > 0.0;
    if (going_as_intended || (standing_s_ && !rolled_from_m_)) {
        rolled_from_m_ = travel_m_;
    }
    if (rolled_from_m_) {
        readings.set(Reading::roll_back_m, (*rolled_from_m_ - travel_m_) * intended_way_);
    }
}

void Motion::follow_parking_brake(const Observation& now, Readings& readings) {
    if (!now.parking_brake) {
        return;
    }
    if (!*now.parking_brake) {
        dragged_from_m_.reset();
    } else if (standing_s_ && !dragged_from_m_) {
        dragged_from_m_ = distance_m_;
    }
    readings.set(Reading::parking_brake_drag_m, distance_m_ - dragged_from_m_.value_or(distance_m_));
}

}  // namespace lukao
