<?xml version="1.0" encoding="UTF-8"?>
<!-- Version 1 of the format, with every kind of task. Every later release must open it. -->
<lesson id="sample" version="1" theory="nim-sum">
  <title>Café &amp; &lt;b&gt; “Nim”</title>
  <page id="judge" theory="none">
    <title>Judge</title>
    <text>[lost: 1 2 3], [won: 1 ⊥ 2], [rows: 4], [sum: 2 5 = 7], [value: sub{1,2}(8) = 2],
      [term mex: the mex] and [other] &lt;i&gt;.</text>
    <judge position="1 2 3">
      <question>Who wins?</question>
      <hint>Try it.</hint>
      <done>So it is.</done>
    </judge>
  </page>
  <page id="move"><title>T</title><text>T</text><move position="3 4 5" show="sum"/></page>
  <page id="all-moves"><title>T</title><text>T</text><all-moves position="3 5 7" show="digits"/></page>
  <page id="win"><title>T</title><text>T</text><win position="misere 1 3 5"/></page>
  <page id="sides"><title>T</title><text>T</text><sides position="1 1" beside="2 2"/></page>
  <page id="number">
    <title>T</title><text>T</text>
    <table size="4" given="*"/>
    <number position="3 4 5" ask="target" focus="A"/>
  </page>
  <page id="choose">
    <title>T</title><text>T</text>
    <choose position="2 3">
      <question>Which?</question>
      <option right="yes" position="2 3" winning-move="B-1"><label>B</label></option>
      <option position="2 3" move="A-1"><label>A</label><why>No.</why></option>
    </choose>
  </page>
  <page id="bundle" theory="bundles"><title>T</title><text>T</text><bundle position="11"/></page>
  <page id="digits"><title>T</title><text>T</text><digits position="5 6" given="0,*"/></page>
  <page id="strip"><title>T</title><text>T</text><strip position="sub{1,2}(6)" of="values" ask="3..4 6"/></page>
  <page id="grid"><title>T</title><text>T</text><grid size="3" of="gaps"/></page>
  <page id="table"><title>T</title><text>T</text><table size="4" ask="2,3"/></page>
  <page id="proof">
    <title>T</title><text>T</text>
    <proof><step position="2 2">One.</step><step position="1 1" show="pairs">Two.</step></proof>
  </page>
  <page id="try"><title>T</title><text>T</text><try position="2 5" law="bound"/></page>
</lesson>
