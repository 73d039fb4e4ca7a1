#include <lukao/sync/reckoner.h>

#include <cmath>

int main() {
    using namespace lukao::sync;
    Reckoner reckoner(Model::fit1);
    reckoner.update({.time = {0.0}, .position = {0.0, 0.0, 0.0}, .velocity = {1.0, 0.0, 0.0}});
    reckoner.update({.time = {1.0}, .position = {2.0, 0.0, 0.0}, .velocity = {3.0, 0.0, 0.0}});
    return std::abs(reckoner.at({2.0}).position.x - 6.0) < 1e-9 ? 0 : 1;
}
