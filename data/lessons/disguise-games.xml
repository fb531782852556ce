<?xml version="1.0" encoding="UTF-8"?>
<lesson id="disguise-games" version="2" theory="nim-sum">
  <title>See through the disguise</title>
  <teaser position="turtles(HTHHT)">This time nobody draws the hidden rows for you.</teaser>

  <page id="warm-up">
    <title>A game to warm up</title>
    <text>
      Find the hidden rows before you do anything else. They tell you who should go first, and what
      to do on every turn.
    </text>
    <challenge id="nimble"/>
  </page>

  <check>
    <challenge id="turtles"/>
    <challenge id="silver-dollar"/>
  </check>

  <recap>
    <point>
      Find the hidden rows, play Nim on them, and turn each move back into a move on the board.
    </point>
  </recap>
</lesson>
