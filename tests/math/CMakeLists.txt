lukao_tests(math lukao::math)

# The C library's elementary functions differ between native code and WebAssembly, so the core may call none.
if(NOT LUKAO_LIBRARY_ONLY)
    set(core math sync data vehicle site exam traffic content protocol recording room client loopback bot)
    list(TRANSFORM core REPLACE ".+" "$<TARGET_FILE:lukao_\\0>")
    add_test(NAME Core.CallsNoUnportableMaths COMMAND ${CMAKE_NM} --undefined-only ${core})
    set_tests_properties(Core.CallsNoUnportableMaths PROPERTIES FAIL_REGULAR_EXPRESSION
        " U (a?(sin|cos|tan)h?|sincos|atan2|exp2?|expm1|log(2|10|1p)?|pow|hypot|cbrt)[fl]?\n")
endif()
