lukao_tests(traffic lukao::traffic lukao::files)
# The warden checks millions of poses.
target_compile_options(traffic_tests PRIVATE -O1)
