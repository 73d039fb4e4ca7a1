#include "lukao/data/text.h"

namespace lukao {

const std::string& Text::in(Language language) const {
    return language == Language::zh ? zh : en;
}

}  // namespace lukao
