package org.sweepscope.model.runner.slurm;

import java.util.List;
import java.util.regex.Pattern;

/** What to do about the ways in which OpenSSH usually fails. */
final class SshAdvice {
    /** {@code %s} in the advice is the command by which the user logs in. */
    private record Cause(String said, String advice) {}

    /** ssh often says several of these, so a cause comes before what follows from it. */
    private static final List<Cause> CAUSES = List.of(
            new Cause(
                    "HOST IDENTIFICATION HAS CHANGED",
                    "The host's key differs from the one in known_hosts. Ask the cluster's administrators whether it was replaced."),
            new Cause(
                    "Host key verification failed",
                    "This machine does not know the host's key. Run '%s' once in a terminal and check the fingerprint."),
            new Cause(
                    "Could not resolve hostname",
                    "The name is not known here. Check its spelling, your ssh configuration and your VPN."),
            new Cause("Connection refused", "Nothing listens on that port. Check the host, and the port in 'ssh'."),
            new Cause(
                    "timed out|No route to host|Network is unreachable",
                    "The host cannot be reached from here. Connect your VPN, or give a jump host with -J in 'ssh'."),
            new Cause("UNPROTECTED PRIVATE KEY", "ssh ignores a key that others can read. Run chmod 600 on its file."),
            new Cause("Identity file .* not accessible", "The key's file cannot be read. Correct -i in 'ssh'."),
            new Cause(
                    "Too many authentication failures",
                    "Your agent offers too many keys. Name the right one in 'ssh', with -i and -o IdentitiesOnly=yes."),
            new Cause(
                    "Permission denied \\(.*(password|keyboard-interactive)",
                    "The host wants a password or a second factor, for which Sweepscope cannot ask. Install your key there,"
                            + " or open a shared connection first (ControlMaster and ControlPersist) with '%s'."),
            new Cause(
                    "Permission denied",
                    "The host took none of your keys. Check the user's name in 'host', and load your key with ssh-add."),
            new Cause(
                    "Bad configuration option|unknown option|Bad port|usage: ssh",
                    "ssh did not take its options. Correct 'ssh' in the runner profile, or your ssh configuration."));

    private SshAdvice() {}

    static String of(String complaint, Connection connection) {
        return CAUSES.stream()
                .filter(cause ->
                        Pattern.compile(cause.said()).matcher(complaint).find())
                .map(Cause::advice)
                .findFirst()
                .orElse("'%s' must log in without asking, by a key, an agent or a shared connection.")
                .formatted(String.join(" ", connection.ssh()) + " " + connection.host());
    }
}
