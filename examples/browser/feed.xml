<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0">
  <channel>
    <title>A year of full moons</title>
    <link>https://example.org/</link>
    <description>Twelve items, of which the page shows ten.</description>
    <item><title>January</title><link>https://example.org/january</link><description>The &lt;em>Wolf&lt;/em> Moon.</description></item>
    <item><title>February</title><link>https://example.org/february</link><description>The &lt;em>Snow&lt;/em> Moon.</description></item>
    <item><title>March</title><link>https://example.org/march</link><description>The &lt;em>Worm&lt;/em> Moon.</description></item>
    <item><title>April</title><link>https://example.org/april</link><description>The &lt;em>Pink&lt;/em> Moon.</description></item>
    <item><title>May</title><link>https://example.org/may</link><description>The &lt;em>Flower&lt;/em> Moon.</description></item>
    <item><title>June</title><link>https://example.org/june</link><description>The &lt;em>Strawberry&lt;/em> Moon.</description></item>
    <item><title>July</title><link>https://example.org/july</link><description>The &lt;em>Buck&lt;/em> Moon.</description></item>
    <item><title>August</title><link>https://example.org/august</link><description>The &lt;em>Sturgeon&lt;/em> Moon.</description></item>
    <item><title>September</title><link>https://example.org/september</link><description>The &lt;em>Corn&lt;/em> Moon.</description></item>
    <item><title>October</title><link>https://example.org/october</link><description>The &lt;em>Hunter's&lt;/em> Moon.</description></item>
    <item><title>November</title><link>https://example.org/november</link><description>The &lt;em>Beaver&lt;/em> Moon.</description></item>
    <item><title>December</title><link>https://example.org/december</link><description>The &lt;em>Cold&lt;/em> Moon.</description></item>
  </channel>
</rss>
