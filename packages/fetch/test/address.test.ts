import { expect, test } from "vitest";
import { isPrivateHost } from "../src/index.ts";

const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`
  127.0.0.1 127.255.0.9 127.1 2130706433 0x7f000001 0177.0.0.1 0x7f.1 127.0.0.1. １２７.0.0.1 %31%32%37.0.0.1 0 0.0.0.0 0.1.2.3
  10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.64.0.1 100.127.255.255 168.63.129.16
  192.0.0.1 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
  :: ::1 [::1] 0:0:0:0:0:0:0:1 fe80::1 fe80::1%eth0 fc00::1 fd00:ec2::254 fec0::1 ff02::1 2001:db8::1 2001::1
  ::ffff:127.0.0.1 [::ffff:a00:1] ::127.0.0.1 ::ffff:0:10.0.0.1 64:ff9b::7f00:1 64:ff9b:1::808:808 2002:c0a8:101::
  localhost LOCALHOST. a.localhost printer.local db.internal nas.home.arpa intranet 999.1.1.1`),
)("%s is private", (host) => {
  expect(isPrivateHost(host)).toBe(true);
});

test.each(
  words(`
  8.8.8.8 134744072 172.15.255.255 172.32.0.0 100.63.255.255 100.128.0.0 169.255.0.1 2606:4700::1111 [2a00:1450::1]
  ::ffff:8.8.8.8 64:ff9b::808:808 2002:808:808:: example.org localhost.example.org 127.0.0.1.example.org`),
)("%s is public", (host) => {
  expect(isPrivateHost(host)).toBe(false);
});
