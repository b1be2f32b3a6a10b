package org.sweepscope.model.runner;

/** What a pull request says. The body is Markdown. */
public record PullRequestText(String title, String body) {}
