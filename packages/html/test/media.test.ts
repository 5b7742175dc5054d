import { cases } from "./cases.ts";

const link = (url: string) => `<a href="${url}">${url}</a>`;
const frame = (url: string) => `<iframe src="${url}"></iframe>`;
const WATCH = "https://www.youtube.com/watch?v=aB-c_1";

cases("audio and video can be started", [
  ['<video autoplay loop src="a.mp4"></video>', '<video controls loop src="a.mp4"></video>'],
  ['<audio><source src="a.mp3"></audio>', '<audio controls><source src="a.mp3"></audio>'],
  ['<video controls data-image-url="a.jpg"></video>', "<video controls></video>"],
  ["<video autoplay controls></video>", "<video controls></video>"],
  [
    '<video data-poster="a.jpg"><source data-src="a.mp4"></video>',
    '<video poster="a.jpg" controls><source src="a.mp4"></video>',
  ],
]);

cases("a YouTube or Vimeo frame links to the page where one watches it", [
  [frame("https://www.youtube.com/embed/aB-c_1?feature=oembed"), link(WATCH)],
  [frame("//www.youtube-nocookie.com/embed/aB-c_1?rel=0&amp;start=90"), link(`${WATCH}&amp;t=90`)],
  [frame("https://youtube.com/embed/videoseries?list=PL1"), link("https://www.youtube.com/playlist?list=PL1")],
  [frame("https://player.vimeo.com/video/76979871?badge=0"), link("https://vimeo.com/76979871")],
  [frame("https://player.vimeo.com/video/76979871?h=8272a"), link("https://vimeo.com/76979871/8272a")],
  [frame("https://youtube.com.example.org/embed/a"), link("https://youtube.com.example.org/embed/a")],
]);

cases("a lazy frame gets its real address, once", [
  ['<iframe src="about:blank" data-src="https://example.org/v"></iframe>', link("https://example.org/v")],
  [
    `<iframe data-lazy-src="https://example.org/v"></iframe><noscript>${frame("https://example.org/v")}</noscript>`,
    link("https://example.org/v"),
  ],
  ['<iframe data-src="javascript:x"></iframe>a', "a"],
]);

cases("an object or embed becomes one link", [
  ['<embed src="https://example.org/a.pdf">', link("https://example.org/a.pdf")],
  ['<object data="https://example.org/a.pdf">Get it</object>', `${link("https://example.org/a.pdf")}\nGet it`],
  [
    '<object><param name="wmode" value="opaque"><param name="movie" value="http://www.youtube.com/v/aB-c_1&hl=en">' +
      '<embed src="http://www.youtube.com/v/aB-c_1"></object><embed src="https://example.org/b">',
    `${link(WATCH)}\n${link("https://example.org/b")}`,
  ],
  ['<object data="javascript:x">a</object><embed src="data:image/png,x">', "a"],
]);

cases("a publisher's own way to embed leads to the thing itself", [
  [
    frame("https://cdn.embedly.com/widgets/media.html?src=https%3A%2F%2Fwww.youtube.com%2Fembed%2FaB-c_1&amp;type=a"),
    link(WATCH),
  ],
  [
    frame("https://cdn.embedly.com/widgets/media.html?type=a&amp;url=https%3A//example.org/p"),
    link("https://example.org/p"),
  ],
  [`${frame("https://cdn.embedly.com/widgets/media.html?src=javascript%3Ax")}a`, "a"],
  [
    `<iframe src="" width="0" height="0">${link("https://medium.com/media/1/href")}</iframe>`,
    link("https://medium.com/media/1/href"),
  ],
  ['<embed src="https://youtube.googleapis.com/v/aB-c_1&source=uds">', link(WATCH)],
  [
    'a<iframe class="wp-embedded-content" style="position: absolute; visibility: hidden;" src="https://example.org/p/embed/"></iframe>',
    "a",
  ],
]);
