#pragma once

#include "lukao/files/work_folder.h"

namespace lukao {

/// Where a test keeps its files.
using ScratchFolder = WorkFolder;

}  // namespace lukao
