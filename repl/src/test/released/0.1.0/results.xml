<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="1" failures="0" errors="0" time="0.003">
  <testsuite name="a.test.js" tests="1" failures="0" errors="0" time="0.003">
    <testcase classname="a.test.js" name="passes" time="0.003"></testcase>
  </testsuite>
</testsuites>
