<?xml version="1.0" encoding="UTF-8"?>
<lesson id="value-games" version="2" theory="nim-sum">
  <title>Win with values</title>
  <teaser position="sub{1,3,4}(8) + nim(3,5)">
    Can you beat a perfect player when the rows have different rules?
  </teaser>

  <page id="warm-up">
    <title>A game to warm up</title>
    <text>
      Work out the value of each row first. Then treat the values as if they were rows of Nim.
    </text>
    <challenge id="two-limited-rows"/>
  </page>

  <check>
    <challenge id="never-two"/>
    <challenge id="mixed-sum"/>
  </check>

  <recap>
    <point>Find each row’s value, and take the nim-sum of the values.</point>
    <point>If it’s 0, go second. If it isn’t, go first and make it 0.</point>
  </recap>
</lesson>
