#pragma once

#include <memory>

#include "lukao/content/content.h"

namespace lukao::page {

/// A module holds one site, which the page loads before it asks for anything else.
const std::shared_ptr<const Content>& loaded_content();

}  // namespace lukao::page
