package org.sweepscope.model.runner;

import org.sweepscope.model.core.Internal;

/** What a pull request says. The body is Markdown. */
@Internal
public record PullRequestText(String title, String body) {}
