#include <lukao/sync/clock.h>

#include <cmath>

int main() {
    using namespace lukao::sync;
    Clock clock;
    // The base is 500 s ahead, and 5 ms away.
    for (MachineTime now; now.s < 1.0; now = now + 0.02) {
        if (const std::optional<TimeRequest> request = clock.poll(now)) {
            clock.receive(answer(*request, {now.s + 500.005}), now + 0.01);
        }
    }
    return std::abs(clock.now({1.0}).s - 501.0) < 1e-4 ? 0 : 1;
}
