package org.sweepscope.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.runner.PullRequestText;
import org.sweepscope.model.runner.github.GitHubOptions;
import org.sweepscope.model.yaml.Source;
import picocli.CommandLine.Option;

/** The options of {@code submit --runner github}, as a picocli group. */
final class GitHubSubmitOptions {
    @Option(
            names = "--via",
            paramLabel = "pr|dispatch",
            description = "Default: pr if the changelog has a new entry for the keys, else dispatch.")
    private GitHubOptions.@Nullable Via via;

    @Option(names = "--repo", paramLabel = "OWNER/NAME", description = "The repository whose workflows run the sweep.")
    private String repository = "";

    @Option(
            names = "--remote",
            paramLabel = "NAME",
            description = "The remote to push to. Default: the repository's, else origin.")
    private String remote = "";

    @Option(names = "--branch", paramLabel = "NAME", description = "The new branch. Default: sweep/ID.")
    private String branch = "";

    @Option(
            names = "--base",
            paramLabel = "NAME",
            description = "The base of the pull request. Default: the remote's main branch.")
    private String base = "";

    @Option(
            names = "--sweep-label",
            paramLabel = "LABEL",
            description = "The pull request's label. Default: full-sweep-fail-fast.")
    private String label = "";

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The pull request's title. Default: the changelog entry's first line.")
    private String title = "";

    @Option(
            names = "--body",
            paramLabel = "TEXT",
            description = "The pull request's body, in Markdown. Default: the changelog entry and the keys.")
    private String body = "";

    @Option(names = "--body-file", paramLabel = "FILE", description = "Read the body from this UTF-8 file.")
    private @Nullable Path bodyFile;

    @Option(names = "--ready", description = "Open the pull request ready for review, not as a draft.")
    private boolean ready;

    @Option(names = "--evals", description = "Let a dispatch run the accuracy evals too.")
    private boolean evals;

    @Option(
            names = "--input",
            paramLabel = "NAME=VALUE",
            description = "A further input of a dispatch, such as agentx-fast=true. Repeatable.")
    private Map<String, String> inputs = new LinkedHashMap<>();

    @Option(names = "--github-url", paramLabel = "URL", description = "The base URL of GitHub's API.")
    private String url = "";

    GitHubOptions options() {
        return new GitHubOptions(
                via, repository, remote, branch, base, label, ready, evals, inputs, new PullRequestText(title, body()));
    }

    private String body() {
        if (bodyFile == null) {
            return body;
        }
        if (!body.isEmpty()) {
            throw new SweepscopeException("Give --body or --body-file, not both.");
        }
        try {
            return Source.decode(bodyFile.toString(), Files.readAllBytes(bodyFile))
                    .text()
                    .replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw SweepscopeException.cannot("read", bodyFile, e);
        }
    }

    String url() {
        return url;
    }
}
