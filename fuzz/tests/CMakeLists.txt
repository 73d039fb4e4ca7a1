lukao_tests(fuzz lukao::fuzz_targets)
