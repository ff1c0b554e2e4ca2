<?xml version="1.0" ?>
<list>
  <listname>table</listname>
  <type>discussion_list</type>
  <subject>The table</subject>
  <status>open</status>
  <topics>arts</topics>
  <owner multiple="1"><email>owner@sink.test</email></owner>
</list>
