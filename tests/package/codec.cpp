#include <lukao/sync/codec.h>

int main() {
    using namespace lukao::sync;
    const Precision precision;
    const EntityState first{.position = {1.0, 2.0, 3.0}, .velocity = {5.0, 0.0, 0.0}};
    const Quantised second = quantise(coast(first, {0.1}), precision);

    Bytes bytes;
    BitWriter writer(bytes);
    write_delta(writer, second, write_state(writer, quantise(first, precision)), 1, precision);

    BitReader reader(bytes);
    return read_delta(reader, read_state(reader), 1, precision).state == second ? 0 : 1;
}
