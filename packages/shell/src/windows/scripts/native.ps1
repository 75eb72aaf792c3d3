# What PowerShell can't do by itself. WMI and taskkill would do part of it, but both are denied to
# an ordinary account that logged in over the network.

Add-Type -TypeDefinition @'
using System;
using System.ComponentModel;
using System.IO;
using System.IO.Pipes;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading.Tasks;
using Microsoft.Win32.SafeHandles;

namespace Longshell {
  // Holds a command and everything that it starts. A kill names the job, so it can't hit a reused pid.
  public sealed class Job : IDisposable {
    readonly SafeWaitHandle handle;

    Job(SafeWaitHandle handle) { this.handle = handle; }

    public static Job Create(string name) {
      SafeWaitHandle handle = CreateJobObjectW(IntPtr.Zero, name);
      Native.Check(!handle.IsInvalid);
      return new Job(handle);
    }

    // Null once the last handle has closed.
    public static Job Open(string name) {
      const int QueryAndTerminate = 0x4 | 0x8, NotFound = 2;
      SafeWaitHandle handle = OpenJobObjectW(QueryAndTerminate, false, name);
      if (handle.IsInvalid && Marshal.GetLastWin32Error() == NotFound) return null;
      Native.Check(!handle.IsInvalid);
      return new Job(handle);
    }

    // The child gets a handle too, which keeps the name valid even if its supervisor is killed.
    public void Add(Child child) {
      const int SameAccess = 2;
      IntPtr copy;
      Native.Check(AssignProcessToJobObject(handle, child.Handle));
      Native.Check(DuplicateHandle(new IntPtr(-1), handle, child.Handle, out copy, 0, false, SameAccess));
    }

    public long[] Pids() {
      const int ProcessIdList = 3, MoreData = 234;
      byte[] list = new byte[32768];
      Native.Check(QueryInformationJobObject(handle, ProcessIdList, list, list.Length, IntPtr.Zero) || Marshal.GetLastWin32Error() == MoreData);
      long[] pids = new long[BitConverter.ToInt32(list, 4)];
      for (int i = 0; i < pids.Length; i++) pids[i] = BitConverter.ToUInt32(list, 8 + i * IntPtr.Size);
      return pids;
    }

    // Returns the pids that are still there after waitMs.
    public long[] End(int exitCode, int waitMs) {
      Native.Check(TerminateJobObject(handle, exitCode));
      for (; waitMs > 0 && Pids().Length > 0; waitMs -= 15) System.Threading.Thread.Sleep(15);
      return Pids();
    }

    public void Dispose() { handle.Dispose(); }

    [DllImport("kernel32.dll", SetLastError = true, CharSet = CharSet.Unicode)] static extern SafeWaitHandle CreateJobObjectW(IntPtr security, string name);
    [DllImport("kernel32.dll", SetLastError = true, CharSet = CharSet.Unicode)] static extern SafeWaitHandle OpenJobObjectW(int access, bool inherit, string name);
    [DllImport("kernel32.dll", SetLastError = true)] static extern bool AssignProcessToJobObject(SafeWaitHandle job, SafeWaitHandle process);
    [DllImport("kernel32.dll", SetLastError = true)] static extern bool DuplicateHandle(IntPtr from, SafeWaitHandle handle, SafeWaitHandle to, out IntPtr copy, int access, bool inherit, int options);
    [DllImport("kernel32.dll", SetLastError = true)] static extern bool QueryInformationJobObject(SafeWaitHandle job, int kind, [Out] byte[] answer, int size, IntPtr used);
    [DllImport("kernel32.dll", SetLastError = true)] static extern bool TerminateJobObject(SafeWaitHandle job, int exitCode);
  }

  // A process outside our own job, which sshd and Node both end when they are done with us.
  // It starts suspended, and inherits nothing but its three streams.
  public sealed class Child : IDisposable {
    public readonly SafeWaitHandle Handle;
    public readonly int Pid;
    readonly SafeWaitHandle thread;

    // With only two streams, the second is stderr too. Windows takes no handle twice in its list.
    public Child(string commandLine, string environment, string directory, SafeHandle[] streams, bool ownConsole) {
      const int Suspended = 0x4, UnicodeEnvironment = 0x400, Extended = 0x80000, BreakAway = 0x1000000, NoWindow = 0x8000000;
      const int UseStreams = 0x100, HandleList = 0x20002, Inherit = 1, AccessDenied = 5;
      IntPtr[] handles = Array.ConvertAll(streams, stream => stream.DangerousGetHandle());
      foreach (IntPtr handle in handles) Native.Check(SetHandleInformation(handle, Inherit, Inherit));
      StartupInfo startup = new StartupInfo { Size = Marshal.SizeOf(typeof(StartupInfo)), Flags = UseStreams, Stdin = handles[0], Stdout = handles[1], Stderr = handles[handles.Length - 1] };
      IntPtr size = new IntPtr(1024);
      startup.Attributes = Marshal.AllocHGlobal(size);
      GCHandle pinned = GCHandle.Alloc(handles, GCHandleType.Pinned);
      try {
        Native.Check(InitializeProcThreadAttributeList(startup.Attributes, 1, 0, ref size));
        Native.Check(UpdateProcThreadAttribute(startup.Attributes, 0, new IntPtr(HandleList), pinned.AddrOfPinnedObject(), new IntPtr(handles.Length * IntPtr.Size), IntPtr.Zero, IntPtr.Zero));
        int flags = Suspended | UnicodeEnvironment | Extended | (ownConsole ? NoWindow : 0);
        ProcessInfo made = new ProcessInfo();
        Func<int, bool> create = more => CreateProcessW(null, new StringBuilder(commandLine), IntPtr.Zero, IntPtr.Zero, true, flags | more, environment, directory, ref startup, out made);
        // Some jobs, such as a container's, let nothing out.
        Native.Check(create(BreakAway) || Marshal.GetLastWin32Error() == AccessDenied && create(0));
        Handle = new SafeWaitHandle(made.Process, true);
        thread = new SafeWaitHandle(made.Thread, true);
        Pid = made.Pid;
      } finally {
        DeleteProcThreadAttributeList(startup.Attributes);
        Marshal.FreeHGlobal(startup.Attributes);
        pinned.Free();
        foreach (SafeHandle stream in streams) stream.Dispose();
      }
    }

    public void Resume() { Native.Check(ResumeThread(thread) != -1); }

    public void Terminate() { TerminateProcess(Handle, 1); }

    // Completes with the exit code.
    public Task<uint> Exit() {
      return Task.Factory.StartNew(() => {
        uint code;
        WaitForSingleObject(Handle, -1);
        Native.Check(GetExitCodeProcess(Handle, out code));
        return code;
      }, TaskCreationOptions.LongRunning);
    }

    public void Dispose() { Handle.Dispose(); thread.Dispose(); }

    [StructLayout(LayoutKind.Sequential)] struct StartupInfo {
      public int Size;
      public IntPtr Reserved, Desktop, Title;
      public int X, Y, Width, Height, Columns, Rows, Fill, Flags;
      public short Show, Reserved2Size;
      public IntPtr Reserved2, Stdin, Stdout, Stderr, Attributes;
    }
    [StructLayout(LayoutKind.Sequential)] struct ProcessInfo { public IntPtr Process, Thread; public int Pid, ThreadId; }

    [DllImport("kernel32.dll", SetLastError = true, CharSet = CharSet.Unicode)] static extern bool CreateProcessW(string program, StringBuilder commandLine, IntPtr processSecurity, IntPtr threadSecurity, bool inherit, int flags, string environment, string directory, ref StartupInfo startup, out ProcessInfo made);
    [DllImport("kernel32.dll", SetLastError = true)] static extern bool InitializeProcThreadAttributeList(IntPtr list, int count, int flags, ref IntPtr size);
    [DllImport("kernel32.dll", SetLastError = true)] static extern bool UpdateProcThreadAttribute(IntPtr list, int flags, IntPtr attribute, IntPtr value, IntPtr size, IntPtr previous, IntPtr used);
    [DllImport("kernel32.dll")] static extern void DeleteProcThreadAttributeList(IntPtr list);
    [DllImport("kernel32.dll", SetLastError = true)] static extern bool SetHandleInformation(IntPtr handle, int mask, int flags);
    [DllImport("kernel32.dll", SetLastError = true)] static extern int ResumeThread(SafeWaitHandle thread);
    [DllImport("kernel32.dll")] static extern bool TerminateProcess(SafeWaitHandle process, int exitCode);
    [DllImport("kernel32.dll")] static extern int WaitForSingleObject(SafeWaitHandle process, int ms);
    [DllImport("kernel32.dll", SetLastError = true)] static extern bool GetExitCodeProcess(SafeWaitHandle process, out uint code);
  }

  public static class Native {
    public static void Check(bool succeeded) { if (!succeeded) throw new Win32Exception(); }

    // How many bytes can be read without blocking, or -1 when the last writer has gone.
    public static int Available(PipeStream pipe) {
      int bytes;
      return PeekNamedPipe(pipe.SafePipeHandle, IntPtr.Zero, 0, IntPtr.Zero, out bytes, IntPtr.Zero) ? bytes : -1;
    }

    // The other process gets its console only a moment after it has been resumed.
    public static void JoinConsole(int pid) {
      FreeConsole();
      for (int tries = 1; !AttachConsole(pid); tries++) {
        Check(tries < 2000);
        System.Threading.Thread.Sleep(10);
      }
    }

    // Programs encode what they print, even to a pipe, by the code page that their console had at their start.
    public static void UseUtf8() { SetConsoleCP(65001); SetConsoleOutputCP(65001); }

    // The boot time, less every change that has been made to the clock since.
    public static string BootId() {
      const int TimeOfDay = 3;
      long[] times = new long[6];
      return NtQuerySystemInformation(TimeOfDay, times, 48, IntPtr.Zero) == 0 ? (times[0] - times[4]).ToString() : "";
    }

    // The path of an open file, with every link followed.
    public static string FinalPath(FileStream file) {
      StringBuilder path = new StringBuilder(32768);
      Check(GetFinalPathNameByHandleW(file.SafeFileHandle, path, path.Capacity, 0) > 0);
      return path.Replace(@"\\?\UNC\", @"\\").Replace(@"\\?\", "").ToString();
    }

    // PowerShell would take minutes over a large file.
    public static void SkipLines(Stream file, long count) {
      for (int next = 0; count > 0 && next >= 0;) if ((next = file.ReadByte()) == '\n') count--;
    }

    [DllImport("kernel32.dll")] static extern bool PeekNamedPipe(SafePipeHandle pipe, IntPtr buffer, int size, IntPtr read, out int available, IntPtr left);
    [DllImport("kernel32.dll")] static extern bool FreeConsole();
    [DllImport("kernel32.dll", SetLastError = true)] static extern bool AttachConsole(int pid);
    [DllImport("kernel32.dll")] static extern bool SetConsoleCP(int page);
    [DllImport("kernel32.dll")] static extern bool SetConsoleOutputCP(int page);
    [DllImport("kernel32.dll", SetLastError = true, CharSet = CharSet.Unicode)] static extern int GetFinalPathNameByHandleW(SafeFileHandle file, StringBuilder path, int size, int flags);
    [DllImport("ntdll.dll")] static extern int NtQuerySystemInformation(int kind, [Out] long[] answer, int size, IntPtr used);
  }
}
'@ -IgnoreWarnings -WarningAction SilentlyContinue
