<?xml version="1.0" encoding="UTF-8"?>
<lesson id="proof-games" version="2" theory="nim-sum">
  <title>Put your theorem to work</title>
  <teaser position="5 9 12">
    You’ve proved that the rule works. Now beat the computer with it.
  </teaser>

  <page id="warm-up">
    <title>A game to warm up</title>
    <text>
      Split each row into powers of two, and cancel the equal ones. If nothing is left, let the
      computer go first.
    </text>
    <challenge id="up-to-seven"/>
  </page>

  <check>
    <challenge id="no-mistakes"/>
    <challenge id="four-rows"/>
  </check>

  <recap>
    <point>A position is a trap exactly when its powers of two cancel in pairs.</point>
    <point>From any other position, some move leaves a trap.</point>
  </recap>
</lesson>
