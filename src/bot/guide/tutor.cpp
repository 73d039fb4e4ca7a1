#include "lukao/bot/guide/tutor.h"

namespace lukao {
namespace {

bool is_guided(const Status& status) {
    return status.mode == Mode::practice && status.subject == Subject::yard && status.examined() &&
           !status.must_wait;
}

}  // namespace

std::optional<Cue> Tutor::watch(const Client& client, const CarState& car) {
    const Status& status = client.status();
    if (!is_guided(status)) {
        return std::nullopt;
    }
    if (placements_ != client.placements()) {
        placements_ = client.placements();
        const Site& site = content_->site;
        const std::size_t item = status.items.front();
        const CarSpec& spec = content_->car(status.licence_class);
        const Hands hands = guide_ ? guide_->hands() : Hands();
        guide_.emplace(site.items[item], spec,
                       write_recipe(site, site.courses[*status.course], item, spec, car.pose), hands);
    }
    return guide_->watch(car, sight);
}

const Guide* Tutor::guide(const Client& client) const {
    return guide_ && placements_ == client.placements() && is_guided(client.status()) ? &*guide_ : nullptr;
}

}  // namespace lukao
