find_package(Boost 1.74 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(prometheus-cpp REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(LUKAO_QRENCODE_LIBRARY qrencode REQUIRED)

lukao_library(server
    PUBLIC lukao::content prometheus-cpp::core
    PRIVATE lukao::bot lukao::editor lukao::room lukao::store Boost::headers spdlog::spdlog Threads::Threads
        OpenSSL::SSL ZLIB::ZLIB ${LUKAO_QRENCODE_LIBRARY}
)

# Asio and Beast compile slowly, so they get a unit of their own, which includes nothing of the game.
get_target_property(sources lukao_server SOURCES)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP logic)
list(FILTER sources INCLUDE REGEX "/asio/[^/]+$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP asio)
set_target_properties(lukao_server PROPERTIES UNITY_BUILD_MODE GROUP)
