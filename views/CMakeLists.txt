emberglass_library(views . emberglass_items emberglass_session Qt6::Widgets Qt6::DBus)
target_include_directories(emberglass_views PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(emberglass_views PROPERTIES AUTOMOC ON)
