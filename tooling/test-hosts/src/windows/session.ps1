# PowerShell as the default shell, in a session that is set up as Win32-OpenSSH sets one up: stdin is an
# overlapped pipe, and everything is in a job that ends with this process but lets children break away.

Add-Type @'
using System;
using System.ComponentModel;
using System.IO;
using System.IO.Pipes;
using System.Runtime.InteropServices;
using System.Threading;

public static class Session {
  public static void Begin() {
    const int ExtendedLimits = 9, KillOnClose = 0x2000, BreakAwayOk = 0x800;
    int[] limits = new int[36];
    limits[4] = KillOnClose | BreakAwayOk;
    IntPtr job = CreateJobObjectW(IntPtr.Zero, IntPtr.Zero);
    if (!SetInformationJobObject(job, ExtendedLimits, limits, 144) || !AssignProcessToJobObject(job, new IntPtr(-1))) throw new Win32Exception();

    string name = Guid.NewGuid().ToString();
    Stream channel = Console.OpenStandardInput();
    var writer = new NamedPipeServerStream(name, PipeDirection.Out, 1, PipeTransmissionMode.Byte, PipeOptions.None, 4096, 4096);
    // Opened by hand, because .NET would bind the handle to this process's thread pool.
    const int Read = unchecked((int)0x80000000), OpenExisting = 3, Overlapped = 0x40000000, Inherit = 1;
    IntPtr stdin = CreateFileW(@"\\.\pipe\" + name, Read, 0, IntPtr.Zero, OpenExisting, Overlapped, IntPtr.Zero);
    if (!SetHandleInformation(stdin, Inherit, Inherit) || !SetStdHandle(-10, stdin)) throw new Win32Exception();
    writer.WaitForConnection();
    new Thread(() => { try { channel.CopyTo(writer); } catch (IOException) { } writer.Dispose(); }) { IsBackground = true }.Start();
  }

  [DllImport("kernel32.dll")] static extern IntPtr CreateJobObjectW(IntPtr security, IntPtr name);
  [DllImport("kernel32.dll", SetLastError = true)] static extern bool SetInformationJobObject(IntPtr job, int kind, int[] limits, int size);
  [DllImport("kernel32.dll", SetLastError = true)] static extern bool AssignProcessToJobObject(IntPtr job, IntPtr process);
  [DllImport("kernel32.dll", CharSet = CharSet.Unicode)] static extern IntPtr CreateFileW(string path, int access, int share, IntPtr security, int how, int flags, IntPtr template);
  [DllImport("kernel32.dll", SetLastError = true)] static extern bool SetHandleInformation(IntPtr handle, int mask, int flags);
  [DllImport("kernel32.dll", SetLastError = true)] static extern bool SetStdHandle(int which, IntPtr handle);
}
'@
[Session]::Begin()
Invoke-Expression $env:TEST_COMMAND
# As with -Command, whatever the code was.
exit [int](-not $?)
