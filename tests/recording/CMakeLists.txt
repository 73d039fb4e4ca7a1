lukao_tests(recording lukao::recording lukao::files)
