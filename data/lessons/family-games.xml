<?xml version="1.0" encoding="UTF-8"?>
<lesson id="family-games" version="2" theory="nim-sum">
  <title>Take on the family</title>
  <teaser position="kayles(4,7)">Three different games, and a perfect opponent in each.</teaser>

  <page id="warm-up">
    <title>A game to warm up</title>
    <text>
      Each of these games has its own kind of trap. Read the rule, think back to its lesson, and
      then say who goes first.
    </text>
    <challenge id="kayles"/>
  </page>

  <check>
    <challenge id="wythoff"/>
    <challenge id="fibonacci"/>
  </check>

  <recap>
    <point>
      The games differ, but the plan never does: know the traps, and leave one on every turn.
    </point>
  </recap>
</lesson>
