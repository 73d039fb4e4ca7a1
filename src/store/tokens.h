#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace lukao {

/// Unguessable lower-case letters and digits, five bits each, leaving out those that are easily misread.
std::string random_token(std::size_t length);

/// A secret's BLAKE2b-256 hash in hexadecimal. Only for long random secrets: it is too quick for passwords.
std::string secret_hash(std::string_view secret);

/// Argon2id, with its salt and costs written into the text. Nothing if memory runs out.
std::optional<std::string> password_hash(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

}  // namespace lukao
