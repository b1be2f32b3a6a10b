package org.sweepscope.model.runner.desk;

import org.sweepscope.model.runner.github.GitHubOptions;

/** A runner, with the user's choices for it. */
public sealed interface Target {
    record OnGitHub(GitHubOptions options) implements Target {}

    /** An empty profile is the default one. */
    record OnSlurm(String profile) implements Target {}
}
