package org.sweepscope.model.core.http;

import java.util.OptionalInt;
import org.sweepscope.model.core.SweepscopeException;

/** A request that failed, with a message for the user. The message never holds a token or a signed address. */
public final class RemoteException extends SweepscopeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    public RemoteException(String message) {
        this(message, 0);
    }

    public RemoteException(String message, int status) {
        super(message);
        this.status = status;
    }

    /** The HTTP status; empty where no whole answer came. */
    public OptionalInt status() {
        return status == 0 ? OptionalInt.empty() : OptionalInt.of(status);
    }

    /** Whether the server said no. After any other failure, a request that changes something may have taken effect. */
    public boolean refused() {
        return status >= 300 && status < 500 && status != 408;
    }
}
