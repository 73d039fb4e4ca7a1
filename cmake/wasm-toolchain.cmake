# Builds the core as a WASI reactor module with clang and wasi-libc.

set(LUKAO_WASM ON)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions")
# The default stack of 64 kB is too small.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-mexec-model=reactor -Wl,--stack-first,-z,stack-size=1048576,--strip-all")
# An optimised link runs wasm-opt wherever that happens to be installed, so output would vary by machine.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE_INIT "-O0")
