#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include "server/server_fixture.h"

namespace lukao {
namespace {

class AcceptedSockets : public ServerFixture {};

TEST_F(AcceptedSockets, DoNotHoldSmallMessagesBack) {
    learners.join(port(), "Ann");

    // The server is in this process, so its end of the connection is among the first descriptors.
    std::vector<int> no_delays;
    for (int descriptor = 0; descriptor < 1024; ++descriptor) {
        sockaddr_in local{};
        sockaddr_in remote{};
        socklen_t size = sizeof(local);
        if (getsockname(descriptor, reinterpret_cast<sockaddr*>(&local), &size) == 0 &&
            local.sin_family == AF_INET && ntohs(local.sin_port) == port() &&
            getpeername(descriptor, reinterpret_cast<sockaddr*>(&remote), &size) == 0) {
            size = sizeof(int);
            getsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &no_delays.emplace_back(), &size);
        }
    }
    EXPECT_THAT(no_delays, testing::ElementsAre(testing::Ne(0)));
}

}  // namespace
}  // namespace lukao
