lukao_tests(bot lukao::files)
