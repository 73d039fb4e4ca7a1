lukao_tests(content lukao::files)
