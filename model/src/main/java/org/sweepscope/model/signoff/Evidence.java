package org.sweepscope.model.signoff;

/** One part of a check, in whole sentences. They may quote users' text, unescaped. */
public record Evidence(CheckStatus status, String text) {}
