package dev.mochiquery.io.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;

/** The bytes by which a file declares its charset. They only explain a refusal, and never choose the charset. */
enum ByteOrderMark {
    UTF_8("efbbbf", "UTF-8"),
    // This starts with the mark of UTF-16LE, so it comes before that.
    UTF_32LE("fffe0000", "UTF-32"),
    UTF_32BE("0000feff", "UTF-32"),
    UTF_16LE("fffe", "UTF-16"),
    UTF_16BE("feff", "UTF-16");

    static final char CHARACTER = '\uFEFF';

    private static final int LONGEST = 4;

    private final String hex;
    private final String charsetName;

    ByteOrderMark(String hex, String charsetName) {
        this.hex = hex;
        this.charsetName = charsetName;
    }

    /** All the same bytes. Throws {@link BadFile} if they start with the mark of another charset. */
    static InputStream checked(InputStream bytes, Charset charset) throws IOException {
        PushbackInputStream whole = new PushbackInputStream(bytes, LONGEST);
        byte[] start = whole.readNBytes(LONGEST);
        whole.unread(start);
        String startInHex = HexFormat.of().formatHex(start);
        for (ByteOrderMark mark : values()) {
            if (startInHex.startsWith(mark.hex)) {
                mark.requireReadableAs(charset);
                break;
            }
        }
        return whole;
    }

    private void requireReadableAs(Charset charset) {
        String decoded = new String(HexFormat.of().parseHex(hex), charset);
        if (!decoded.isEmpty() && decoded.charAt(0) != CHARACTER) {
            throw new BadFile("it starts with the byte-order mark of " + charsetName + ", but is being read as "
                    + charset + ". Load it with {charset: '" + charsetName + "'}, or save it as " + charset);
        }
    }
}
