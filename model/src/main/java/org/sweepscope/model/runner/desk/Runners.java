package org.sweepscope.model.runner.desk;

import java.util.Map;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.http.PollMemory;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.runner.Runner;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.github.GitHubOptions;
import org.sweepscope.model.runner.github.GitHubRunner;
import org.sweepscope.model.runner.slurm.SlurmRunner;

/** Makes the runner for a new sweep or a stored one. */
public final class Runners {
    private final Settings settings;
    private final Map<String, String> environment;
    private final Map<Endpoints.Key, String> flags;
    private final PollMemory memory = new PollMemory();

    public Runners(Settings settings, Map<String, String> environment, Map<Endpoints.Key, String> flags) {
        this.settings = settings;
        this.environment = environment;
        this.flags = flags;
    }

    Runner of(Target target) {
        return target instanceof Target.OnGitHub github
                ? github(github.options())
                : slurm(((Target.OnSlurm) target).profile());
    }

    Runner of(Submission submission) {
        return switch (submission.runner()) {
            case GitHubRunner.ID -> github(GitHubOptions.DEFAULT);
            case SlurmRunner.ID -> slurm("");
            default ->
                throw new SweepscopeException("Submission " + submission.id()
                        + " went to a runner that this Sweepscope lacks: " + submission.runner() + ".");
        };
    }

    /** Whether its runner may have news of it. */
    static boolean isFollowed(Submission submission) {
        return submission.state().active() || GitHubRunner.mayResume(submission);
    }

    private Runner slurm(String profile) {
        return new SlurmRunner(settings.home(), environment, profile.isEmpty() ? null : profile);
    }

    private Runner github(GitHubOptions options) {
        return new GitHubRunner(Endpoints.required(settings, environment, flags), environment, options, memory);
    }
}
