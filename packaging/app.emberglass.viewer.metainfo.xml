<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.emberglass.viewer</id>
  <name>Emberglass</name>
  <summary>Explore, filter and compare profiles as flame graphs</summary>
  <summary xml:lang="de">Profile als Flame-Graphs untersuchen, filtern und vergleichen</summary>
  <summary xml:lang="zh-CN">以火焰图浏览、筛选和比较性能剖析数据</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Emberglass opens OpenTelemetry profiles, Java Flight Recorder recordings, pprof files, TensorFlow debugger dumps,
      TuningFork traces, folded stacks and perf script text, and shows them as a flame graph, call trees and tables.
    </p>
    <p>
      It filters and groups by any attribute of the events, compares two profiles, and exports what you found as a
      picture or as a profile in another format.
    </p>
  </description>
  <launchable type="desktop-id">emberglass.desktop</launchable>
  <provides>
    <binary>emberglass</binary>
  </provides>
  <languages>
    <lang percentage="100">de</lang>
    <lang percentage="100">zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
