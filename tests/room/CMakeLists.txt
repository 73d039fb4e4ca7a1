lukao_tests(room lukao::room lukao::files)
