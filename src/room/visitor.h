#pragma once

#include <string>

namespace lukao {

/// Who is behind a connection, as its host has made sure. Nothing that a client says can change it.
struct Visitor {
    std::string account;  ///< Empty for a guest.
    std::string name;     ///< The account's. A guest's is in their hello.
    bool coach = false;   ///< May watch and command everybody in this room.
};

}  // namespace lukao
