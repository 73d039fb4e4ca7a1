#pragma once

#include <sys/resource.h>

namespace lukao {

/// The usual soft limit, 1024 descriptors, is a few hundred browsers.
inline void allow_many_connections() {
    rlimit descriptors{};
    if (getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
        descriptors.rlim_cur = descriptors.rlim_max;
        setrlimit(RLIMIT_NOFILE, &descriptors);
    }
}

}  // namespace lukao
