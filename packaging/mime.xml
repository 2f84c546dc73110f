<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-java-flight-recording">
    <comment>Java Flight Recorder recording</comment>
    <glob pattern="*.jfr"/>
    <glob pattern="*.jfr.gz"/>
    <glob pattern="*.jfr.zst"/>
    <magic><match type="string" offset="0" value="FLR\0"/></magic>
  </mime-type>
  <mime-type type="application/x-pprof">
    <comment>pprof profile</comment>
    <glob pattern="*.pprof"/>
    <glob pattern="*.pb.gz"/>
  </mime-type>
  <mime-type type="application/x-otlp-profiles">
    <comment>OpenTelemetry profile</comment>
    <glob pattern="*.otlp"/>
  </mime-type>
  <mime-type type="text/x-folded-stacks">
    <comment>Folded stacks</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.folded"/>
    <glob pattern="*.collapsed"/>
  </mime-type>
  <mime-type type="application/x-tensorflow-debug-events">
    <comment>TensorFlow debugger dump</comment>
    <glob pattern="tfdbg_events.*"/>
  </mime-type>
</mime-info>
