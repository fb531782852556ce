<?xml version="1.0" encoding="UTF-8"?>
<lesson id="trick-games" version="2" theory="nim-sum">
  <title>Win any game of Nim</title>
  <teaser position="3 6 8 11">
    New rows, no bundles drawn for you, and an opponent who never slips.
  </teaser>

  <page id="warm-up">
    <title>A game to warm up</title>
    <text>
      This time you’ll have to picture the bundles yourself, or use paper. If they all pair off, let
      the computer go first.
    </text>
    <challenge id="up-to-seven"/>
  </page>

  <check>
    <challenge id="no-mistakes"/>
    <challenge id="misere-three-rows"/>
  </check>

  <recap>
    <point>If the nim-sum is 0, go second. If it isn’t, go first and make it 0.</point>
    <point>
      When the last match loses, play the same way until only single matches would be left. Then
      leave an odd number of them.
    </point>
  </recap>
</lesson>
