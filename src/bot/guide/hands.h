#pragma once

namespace lukao {

/// Watches a learner work the wheel, and learns how long they take to obey. Positions are travels, from -1 to
/// 1.
class Hands {
public:
    /// Call it every tick.
    void watch(double held);
    /// They have just been told to steer. Only a cue that is `urgent` says anything about their quickness.
    void tell(double wanted, bool urgent);

    /// Whether the wheel is about where they were last told to put it.
    bool obeyed() const;
    /// Where the wheel will be once they have obeyed.
    double outcome() const;
    /// Until then, it is as if the wheel stayed where it is for this long, and then jumped.
    double lag_s() const;
    /// Whether they have set off for this position without being told.
    bool anticipate(double next) const;

    double reaction_s() const {
        return reaction_s_;
    }

    /// Half the time that it takes to wind the wheel from where they were told to here.
    double half_winding_s(double next) const;

private:
    double reaction_s_ = 0.5;
    int timed_ = 0;  ///< How many reactions.
    double held_ = 0.0;
    double still_s_ = 0.0;
    double wanted_ = 0.0;
    double told_at_ = 0.0;  ///< Where the wheel was then.
    double since_told_s_ = 0.0;
    bool timing_ = false;
    bool arrived_ = true;  ///< At some time since.
};

}  // namespace lukao
