package org.sweepscope.model.runner.slurm;

import java.util.List;

/**
 * How a cluster is reached. It is stored with each submission, which can then be followed whatever becomes of the profile.
 *
 * @param host what {@code ssh} is given; empty for this machine
 * @param ssh the program and its options
 * @param setup the user's own shell lines, run before every command
 * @param directory where {@code srtctl} starts, and so finds {@code srtslurm.yaml}; empty for where the shell starts
 * @param output the parent of the job folders; empty for {@code srtctl}'s own choice
 * @param staging the parent of each submission's recipes and receipts
 * @param timeout the seconds that one command may take
 */
public record Connection(
        String host,
        List<String> ssh,
        String setup,
        String srtctl,
        String directory,
        String output,
        String staging,
        boolean preflight,
        int timeout) {
    public boolean local() {
        return host.isEmpty();
    }

    /** "this machine", or the host. */
    public String place() {
        return local() ? "this machine" : host;
    }
}
