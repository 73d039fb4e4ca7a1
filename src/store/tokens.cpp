#include "lukao/store/tokens.h"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace lukao {
namespace {

void require_sodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium could not start");
    }
}

}  // namespace

std::string random_token(std::size_t length) {
    constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
    require_sodium();
    std::string token(length, '\0');
    for (char& letter : token) {
        letter = alphabet[randombytes_uniform(alphabet.size())];
    }
    return token;
}

std::string secret_hash(std::string_view secret) {
    require_sodium();
    std::array<unsigned char, 32> hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(secret.data()),
                       secret.size(), nullptr, 0);
    std::array<char, 2 * hash.size() + 1> digits{};
    return sodium_bin2hex(digits.data(), digits.size(), hash.data(), hash.size());
}

std::optional<std::string> password_hash(std::string_view password) {
    require_sodium();
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    const int status = crypto_pwhash_str_alg(
        hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
        crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13);
    return status == 0 ? std::optional<std::string>(hash.data()) : std::nullopt;
}

bool password_matches(const std::string& hash, std::string_view password) {
    require_sodium();
    return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

}  // namespace lukao
