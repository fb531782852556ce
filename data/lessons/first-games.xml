<?xml version="1.0" encoding="UTF-8"?>
<lesson id="first-games" version="2" theory="none">
  <title>Beat the computer</title>
  <teaser position="4 7">
    You know two kinds of trap now. Is that enough to beat a perfect player?
  </teaser>

  <page id="warm-up">
    <title>A game to warm up</title>
    <text>
      The computer never makes a mistake, but you get to say who goes first. If the start is a trap,
      let the computer have it. If it isn’t, go first and leave a trap.
    </text>
    <challenge id="two-rows"/>
  </page>

  <check>
    <challenge id="one-or-two"/>
    <challenge id="two-long-rows"/>
  </check>

  <recap>
    <point>Before you play, ask whether the start is a trap.</point>
    <point>Leave a trap on every turn, and even a perfect player can’t stop you.</point>
  </recap>
</lesson>
