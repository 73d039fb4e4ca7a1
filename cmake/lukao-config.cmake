# find_package(lukao) gives lukao::sync. Its one dependency is glm's headers.

include(CMakeFindDependencyMacro)
find_dependency(glm)

if(NOT TARGET lukao::glm)
    add_library(lukao::glm INTERFACE IMPORTED)
    target_link_libraries(lukao::glm INTERFACE glm::glm)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/lukao-targets.cmake)
